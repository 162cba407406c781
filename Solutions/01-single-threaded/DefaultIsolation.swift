// In the app profile, a type with no annotation is on the main actor, and so can use everything else that is.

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

// The forecast reads main-actor state and feeds the screen, so the default is the right place for it.
final class Forecast {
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
