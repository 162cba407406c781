// The Authoring target.
