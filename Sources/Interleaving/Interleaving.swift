// The Interleaving target.
