CREATE TABLE `search_spans` (
	`block` integer NOT NULL,
	`hour` integer NOT NULL,
	`first_id` integer NOT NULL,
	`last_id` integer NOT NULL,
	PRIMARY KEY(`block`, `hour`)
);
--> statement-breakpoint
CREATE INDEX `search_spans_by_last_id` ON `search_spans` (`last_id`);