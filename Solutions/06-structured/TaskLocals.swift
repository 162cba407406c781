// `Task { }` copies the task-local values of the code that creates it. A detached task starts with none.

enum RequestContext {
  @TaskLocal static var id: String = "no request"
}

actor RequestLog {
  private(set) var lines: [String] = []

  func write(_ message: String) {
    lines.append("[\(RequestContext.id)] \(message)")
  }
}

struct Checkout {
  let log: RequestLog
  /// Slow. It logs through `RequestContext` too.
  let sendReceipt: @Sendable (String) async -> Void

  func handle(request id: String, customer: String) async {
    await RequestContext.$id.withValue(id) {
      await log.write("charged \(customer)")
      // Still unstructured, so the response does not wait for it. Its copy of the id outlives `withValue`.
      Task {
        await sendReceipt(customer)
        await log.write("receipt for \(customer)")
      }
      await log.write("responded")
    }
  }
}
