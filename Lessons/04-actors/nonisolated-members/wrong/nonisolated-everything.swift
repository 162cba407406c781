// Marks everything nonisolated, including the variable that the actor is there to protect.

actor Recording {
  let title: String
  let take: Int
  nonisolated private var seconds = 0

  init(title: String, take: Int) {
    self.title = title
    self.take = take
  }

  nonisolated var fileName: String {
    "\(title)-\(take).m4a"
  }

  nonisolated var status: String {
    "\(fileName): \(seconds) s"
  }

  func append(seconds more: Int) {
    seconds += more
  }
}

func sortedFileNames(of recordings: [Recording]) -> [String] {
  recordings.map { $0.fileName }.sorted()
}
