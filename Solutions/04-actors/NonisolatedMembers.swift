// A member can be nonisolated when it uses nothing that the actor has to protect.

actor Recording {
  let title: String
  let take: Int
  private var seconds = 0

  init(title: String, take: Int) {
    self.title = title
    self.take = take
  }

  // Built from constants, so the answer is the same from any thread at any time.
  nonisolated var fileName: String {
    "\(title)-\(take).m4a"
  }

  // Reads a variable, so it stays on the actor and its callers await it.
  var status: String {
    "\(fileName): \(seconds) s"
  }

  func append(seconds more: Int) {
    seconds += more
  }
}

func sortedFileNames(of recordings: [Recording]) -> [String] {
  recordings.map { $0.fileName }.sorted()
}
