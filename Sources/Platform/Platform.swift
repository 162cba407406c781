// The Platform target.
