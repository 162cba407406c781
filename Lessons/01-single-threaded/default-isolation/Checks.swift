import Interleaving
import StandIns
import Testing

@Test("the headline starts in Celsius", .slowMachine)
func startsInCelsius() async {
  let forecast = Forecast(celsius: 20, preferences: Preferences(screen: Screen()))
  let headline = await forecast.headline()
  #expect(headline == "20°C", "The user has not changed the unit.")
}

@Test("the headline follows the user's choice", .slowMachine)
func followsTheChoice() async {
  let screen = Screen()
  let preferences = Preferences(screen: screen)
  let forecast = Forecast(celsius: 25, preferences: preferences)
  await preferences.switchUnit()
  let headline = await forecast.headline()
  #expect(headline == "77°F", "A forecast made before the user switched units must use the new unit too.")
  let shown = screen.current
  #expect(shown == "Fahrenheit", "Switching the unit must still update the screen.")
}

@Test("the headline follows each switch, there and back", .slowMachine)
func followsEverySwitch() async {
  let preferences = Preferences(screen: Screen())
  let forecast = Forecast(celsius: -5, preferences: preferences)
  var headlines: [String] = []
  for _ in 1...3 {
    headlines.append(await forecast.headline())
    await preferences.switchUnit()
  }
  #expect(headlines == ["-5°C", "23°F", "-5°C"], "The headline is worked out afresh each time that it is read.")
}
