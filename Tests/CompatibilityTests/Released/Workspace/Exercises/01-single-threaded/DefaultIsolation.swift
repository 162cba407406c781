// A weather app shows the temperature in the unit that the user has chosen.
// Since someone tidied up the forecast model, the app does not compile.
// Goal: make it compile, with a headline that follows the user's choice.

import StandIns

final class Preferences {
  private(set) var usesFahrenheit: Bool = false
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func switchUnit() {
    usesFahrenheit.toggle()
    screen.display(usesFahrenheit ? "Fahrenheit" : "Celsius")
  }
}

// TODO: Let the forecast read the preferences again.
nonisolated final class Forecast {
  private let celsius: Int
  private let preferences: Preferences

  init(celsius: Int, preferences: Preferences) {
    self.celsius = celsius
    self.preferences = preferences
  }

  func headline() -> String {
    preferences.usesFahrenheit ? "\(celsius * 9 / 5 + 32)°F" : "\(celsius)°C"
  }
}
