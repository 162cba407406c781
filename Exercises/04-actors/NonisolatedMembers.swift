// A voice memo app has an actor for each recording. The list sorts recordings by file name, which it
// must do synchronously, and a detail screen shows how long each one is so far. Neither compiles.
// Goal: file names need no await, and the status is always up to date.

actor Recording {
  let title: String
  let take: Int
  private var seconds = 0

  init(title: String, take: Int) {
    self.title = title
    self.take = take
  }

  // TODO: Decide which of these two can be answered without entering the actor.
  var fileName: String {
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
