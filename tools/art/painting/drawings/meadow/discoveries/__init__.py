"""The discoveries: small things found on a walk."""
