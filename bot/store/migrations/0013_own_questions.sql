-- The questions that a programme's author has written or had made, as JSON.
ALTER TABLE programmes ADD COLUMN questions TEXT NOT NULL DEFAULT '{}';
