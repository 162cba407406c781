// Stays nonisolated by copying the setting once, so the copy goes out of date.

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

nonisolated final class Forecast {
  private let celsius: Int
  private let usesFahrenheit: Bool

  @MainActor init(celsius: Int, preferences: Preferences) {
    self.celsius = celsius
    usesFahrenheit = preferences.usesFahrenheit
  }

  func headline() -> String {
    usesFahrenheit ? "\(celsius * 9 / 5 + 32)°F" : "\(celsius)°C"
  }
}
