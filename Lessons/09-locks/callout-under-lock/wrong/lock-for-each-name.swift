// A factory asks for its own name with a default factory, to wrap it, and waits for itself.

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
  private var gates: [String: NSLock] = [:]
  func component(named name: String, make: () -> Component) -> Component {
    let gate = lock.withLock {
      let gate = gates[name] ?? NSLock()
      gates[name] = gate
      return gate
    }
    return gate.withLock {
      if let existing = lock.withLock({ components[name] }) { return existing }
      let made = make()
      lock.withLock { components[name] = made }
      return made
    }
  }
}
