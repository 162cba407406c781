// A ticket server tags every log line with the id of the request that caused it.
// A customer's receipt never came, and support cannot trace it: all the receipt lines say "[no request]".
// Goal: tag them correctly, and still send receipts without holding up the response.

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
      // TODO: Keep the request's id with this work.
      Task.detached {
        await sendReceipt(customer)
        await log.write("receipt for \(customer)")
      }
      await log.write("responded")
    }
  }
}
