// One mail is slow while over 100 more requests come. The queue drops the oldest receipts.

enum RequestContext {
  @TaskLocal static var id: String = "no request"
}

actor RequestLog {
  private(set) var lines: [String] = []

  func write(_ message: String) {
    lines.append("[\(RequestContext.id)] \(message)")
  }
}

final class Checkout: Sendable {
  let log: RequestLog
  private let outbox: AsyncStream<(id: String, customer: String)>.Continuation

  init(log: RequestLog, sendReceipt: @escaping @Sendable (String) async -> Void) {
    let (jobs, outbox) = AsyncStream.makeStream(
      of: (id: String, customer: String).self, bufferingPolicy: .bufferingNewest(100))
    self.log = log
    self.outbox = outbox
    Task {
      for await job in jobs {
        await RequestContext.$id.withValue(job.id) {
          await sendReceipt(job.customer)
          await log.write("receipt for \(job.customer)")
        }
      }
    }
  }

  deinit { outbox.finish() }

  func handle(request id: String, customer: String) async {
    await RequestContext.$id.withValue(id) {
      await log.write("charged \(customer)")
      outbox.yield((id, customer))
      await log.write("responded")
    }
  }
}
