// Each public method takes the lock exactly once. The private helper relies on that, and never takes it.

import Foundation

final class ServiceCatalog: @unchecked Sendable {
  private let lock = NSLock()
  private var services: [ObjectIdentifier: any Sendable] = [:]

  func register<Service: Sendable>(_ service: Service) {
    lock.withLock { services[ObjectIdentifier(Service.self)] = service }
  }

  func remove<Service: Sendable>(_ type: Service.Type) {
    lock.withLock { services[ObjectIdentifier(type)] = nil }
  }

  func resolve<Service: Sendable>(_ type: Service.Type) -> Service? {
    lock.withLock { stored(type) }
  }

  func resolve<Service: Sendable>(_ type: Service.Type, or fallback: Service) -> Service {
    // This path reached the table through the helper, with no lock.
    lock.withLock { stored(type) } ?? fallback
  }

  private func stored<Service: Sendable>(_ type: Service.Type) -> Service? {
    services[ObjectIdentifier(type)] as? Service
  }
}
