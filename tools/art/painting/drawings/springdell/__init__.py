"""The cards of The Roads To Springdell."""
