CREATE TABLE `rules` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`terms` text NOT NULL,
	`created_at` integer NOT NULL,
	`removed_at` integer,
	`request_id` integer,
	`replaces` integer,
	`answered` integer DEFAULT 0 NOT NULL,
	`last_answered_at` integer
);
--> statement-breakpoint
CREATE INDEX `rules_in_force` ON `rules` (`id`) WHERE removed_at is null;