import Interleaving

/// Makes a call in a task of its own, so that a check can cancel it, or see that it has not returned without hanging
/// too.
public final class WatchedCall<Value: Sendable>: Sendable {
  public enum State: Sendable {
    case stillWaiting, returned, threwCancellationError, threwAnotherError
  }

  private let result: Shared<Result<Value, any Error>?>
  private let task: Task<Void, Never>

  public init(_ call: @escaping @Sendable () async throws -> Value) {
    let result = Shared<Result<Value, any Error>?>(nil)
    self.result = result
    task = Task {
      let outcome: Result<Value, any Error>
      do { outcome = .success(try await call()) } catch { outcome = .failure(error) }
      result.change { $0 = outcome }
    }
  }

  public func cancel() { task.cancel() }

  public var state: State {
    switch result.value {
    case nil: .stillWaiting
    case .success: .returned
    case .failure(let error): error is CancellationError ? .threwCancellationError : .threwAnotherError
    }
  }

  /// What the call returned, if it has.
  public var value: Value? { try? result.value?.get() }

  /// What the call threw, if it has.
  public var error: (any Error)? { if case .failure(let error) = result.value { error } else { nil } }
}
