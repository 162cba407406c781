// The Workspace target.
