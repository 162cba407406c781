import Testing

@Test("it says hello") func saysHello() {
  #expect(greeting == "hello")
}
