// Keeps the status synchronous by leaving out the part that changes.

actor Recording {
  let title: String
  let take: Int
  private var seconds = 0

  init(title: String, take: Int) {
    self.title = title
    self.take = take
  }

  nonisolated var fileName: String {
    "\(title)-\(take).m4a"
  }

  nonisolated var status: String {
    "\(fileName)"
  }

  func append(seconds more: Int) {
    seconds += more
  }
}

func sortedFileNames(of recordings: [Recording]) -> [String] {
  recordings.map { $0.fileName }.sorted()
}
