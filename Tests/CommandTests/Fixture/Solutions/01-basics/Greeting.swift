// A constant needs no owner.
let greeting: String = "hello"
