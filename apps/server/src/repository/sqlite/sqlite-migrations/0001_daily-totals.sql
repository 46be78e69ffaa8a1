CREATE TABLE `daily_tools` (
	`day` text NOT NULL,
	`source_app` text NOT NULL,
	`agent_kind` text NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`calls` integer NOT NULL,
	`ok` integer NOT NULL,
	`failed` integer NOT NULL,
	`denied` integer NOT NULL,
	`interrupted` integer NOT NULL,
	`timed` integer NOT NULL,
	`total_ms` real NOT NULL,
	`max_ms` real NOT NULL,
	PRIMARY KEY(`source_app`, `agent_kind`, `name`, `day`)
);
--> statement-breakpoint
CREATE TABLE `daily_usage` (
	`day` text NOT NULL,
	`source_app` text NOT NULL,
	`agent_kind` text NOT NULL,
	`model` text NOT NULL,
	`part` text NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`cache_read_tokens` integer NOT NULL,
	`cache_write_tokens` integer NOT NULL,
	`cache_write_1h_tokens` integer NOT NULL,
	`unpriced_tokens` integer NOT NULL,
	`cost_usd` real NOT NULL,
	`priced` integer NOT NULL,
	PRIMARY KEY(`source_app`, `model`, `part`, `day`, `agent_kind`)
);
--> statement-breakpoint
CREATE TABLE `daily_waits` (
	`day` text NOT NULL,
	`source_app` text NOT NULL,
	`agent_kind` text NOT NULL,
	`ending` text NOT NULL,
	`waits` integer NOT NULL,
	`waited_ms` integer NOT NULL,
	PRIMARY KEY(`source_app`, `ending`, `day`, `agent_kind`)
);
--> statement-breakpoint
CREATE TABLE `open_items` (
	`session_id` text PRIMARY KEY NOT NULL,
	`items` text NOT NULL,
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`session_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `session_days` (
	`session_id` text NOT NULL,
	`day` text NOT NULL,
	`lines` text NOT NULL,
	PRIMARY KEY(`session_id`, `day`),
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`session_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `uncounted_sessions` (
	`session_id` text PRIMARY KEY NOT NULL,
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`session_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `waits` (
	`id` integer PRIMARY KEY NOT NULL,
	`session_id` text NOT NULL,
	`day` text NOT NULL,
	`source_app` text NOT NULL,
	`agent_kind` text NOT NULL,
	`agent_id` text,
	`summary` text NOT NULL,
	`started_at` integer NOT NULL,
	`waited_ms` integer NOT NULL,
	`ending` text NOT NULL,
	FOREIGN KEY (`session_id`) REFERENCES `sessions`(`session_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `waits_by_session` ON `waits` (`session_id`);--> statement-breakpoint
CREATE INDEX `waits_by_length` ON `waits` (`waited_ms`,`day`,`source_app`,`agent_kind`);