CREATE TABLE `search_spans` (
	`first_id` integer PRIMARY KEY NOT NULL,
	`last_id` integer NOT NULL,
	`earliest` integer NOT NULL,
	`latest` integer NOT NULL
);
