"""The furniture of the Meadow table: boards, the campfire, card backs and Rover."""
