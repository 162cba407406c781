#error Stands for the engine of version 1.0.0, which a newer awaitlings must not build.
