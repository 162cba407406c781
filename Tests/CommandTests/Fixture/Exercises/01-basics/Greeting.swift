var greeting: String = "hello"
