-- The server adds these sessions to the daily totals in the background.
INSERT INTO `uncounted_sessions` (`session_id`) SELECT `session_id` FROM `sessions`;
