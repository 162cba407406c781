// Has the log remember the latest id, which belongs to somebody else as soon as requests overlap.

enum RequestContext {
  @TaskLocal static var id: String = "no request"
}

actor RequestLog {
  private(set) var lines: [String] = []

  private var latestID: String = "no request"

  func write(_ message: String) {
    if RequestContext.id != "no request" { latestID = RequestContext.id }
    lines.append("[\(latestID)] \(message)")
  }
}

struct Checkout {
  let log: RequestLog
  /// Slow. It logs through `RequestContext` too.
  let sendReceipt: @Sendable (String) async -> Void

  func handle(request id: String, customer: String) async {
    await RequestContext.$id.withValue(id) {
      await log.write("charged \(customer)")
      Task.detached {
        await sendReceipt(customer)
        await log.write("receipt for \(customer)")
      }
      await log.write("responded")
    }
  }
}
