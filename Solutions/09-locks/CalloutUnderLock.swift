// The lock is held only for the container's own code. The factory runs between two holds.

import Foundation

final class Component: Sendable {
  let name: String
  let dependency: Component?

  init(name: String, dependency: Component? = nil) {
    self.name = name
    self.dependency = dependency
  }
}

final class Container: @unchecked Sendable {
  private let lock = NSLock()
  private var components: [String: Component] = [:]

  /// Callers who overlap may each run the factory, but only one result is ever handed out.
  func component(named name: String, make: () -> Component) -> Component {
    if let existing = lock.withLock({ components[name] }) { return existing }
    let made = make()
    return lock.withLock {
      // Another caller may have stored one while the lock was free. The first to be stored wins.
      if let existing = components[name] { return existing }
      components[name] = made
      return made
    }
  }
}
