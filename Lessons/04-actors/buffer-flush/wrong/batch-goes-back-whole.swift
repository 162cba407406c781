// Uploads of [1] and [2] overlap. [1] fails, 3 is recorded, [1, 3] goes. It and [2] fail, and the buffer is 1, 3, 2.

actor EventBuffer {
  private var pending: [(number: Int, event: String)] = []
  private var recorded = 0
  private let upload: @Sendable ([String]) async throws -> Void

  init(upload: @escaping @Sendable ([String]) async throws -> Void) { self.upload = upload }

  func record(_ event: String) {
    recorded += 1
    pending.append((recorded, event))
  }

  func flush() async {
    guard let first = pending.first else { return }
    let batch = pending
    pending = []
    do {
      try await upload(batch.map(\.event))
    } catch {
      let place = pending.firstIndex { $0.number > first.number } ?? pending.endIndex
      pending.insert(contentsOf: batch, at: place)
    }
  }
}
