CREATE TABLE `deleted_sessions` (
	`session_id` text PRIMARY KEY NOT NULL,
	`deleted_at` integer NOT NULL,
	`last_event_at` integer NOT NULL,
	`spent` text NOT NULL,
	`last_id` integer NOT NULL,
	`swept` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `deleted_sessions_by_last_id` ON `deleted_sessions` (`last_id`);--> statement-breakpoint
CREATE INDEX `deleted_sessions_by_time` ON `deleted_sessions` (`deleted_at`);--> statement-breakpoint
CREATE INDEX `deleted_sessions_to_sweep` ON `deleted_sessions` (`session_id`) WHERE swept = 0;--> statement-breakpoint
CREATE TABLE `restored_requests` (
	`session_id` text NOT NULL,
	`exported_id` integer NOT NULL,
	`id` integer NOT NULL,
	PRIMARY KEY(`session_id`, `exported_id`)
);
