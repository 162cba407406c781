// Computes the name once. A constant can be read from anywhere in the module.

actor Recording {
  let title: String
  let take: Int
  private var seconds = 0

  init(title: String, take: Int) {
    self.title = title
    self.take = take
    fileName = "\(title)-\(take).m4a"
  }

  let fileName: String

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
