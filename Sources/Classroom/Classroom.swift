// The Classroom target.
