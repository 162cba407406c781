print("awaitlings")
