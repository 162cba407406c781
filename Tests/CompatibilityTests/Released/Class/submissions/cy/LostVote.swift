actor Poll { var votes: Int = "none" }
