// The caller is cancelled while the charge is logged, and gets no receipt.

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
      if !Task.isCancelled {
        Task {
          await sendReceipt(customer)
          await log.write("receipt for \(customer)")
        }
      }
      await log.write("responded")
    }
  }
}
