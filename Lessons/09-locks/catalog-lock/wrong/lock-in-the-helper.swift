// Locks in the helper as well. The method that already holds the lock now waits for itself.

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
    stored(type) ?? fallback
  }

  private func stored<Service: Sendable>(_ type: Service.Type) -> Service? {
    lock.withLock { services[ObjectIdentifier(type)] as? Service }
  }
}
