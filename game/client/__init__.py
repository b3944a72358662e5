"""A guest's session, its picture of the table, bot players and replays."""
