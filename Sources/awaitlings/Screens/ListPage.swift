import Curriculum
import Platform
import Reports
import Workspace

/// Every exercise, to search, filter and jump to.
struct ListPage: Page {
  enum Filter: String {
    case all, pending, passed

    var next: Filter { self == .all ? .pending : self == .pending ? .passed : .all }
  }

  private let course: Course
  private let standing: Standing
  private var selectedID: String
  private var filter: Filter = .all
  private var search: String = ""
  private var isTyping: Bool = false

  init(course: Course, standing: Standing, selecting exercise: Exercise) {
    self.course = course
    self.standing = standing
    selectedID = exercise.id
  }

  private var matches: [Standing.Entry] {
    let words = search.lowercased().split(separator: " ")
    return standing.entries.filter { entry in
      let text = "\(entry.exercise.module) \(entry.exercise.id) \(entry.exercise.title)".lowercased()
      let isWanted = filter == .all || (filter == .passed ? entry.state == .passed : entry.isPending)
      return isWanted && words.allSatisfy { text.contains($0) }
    }
  }

  private func selection(in matches: [Standing.Entry]) -> Int {
    matches.firstIndex { $0.exercise.id == selectedID } ?? 0
  }

  func screen(size: Terminal.Size) -> Screen {
    let report = StandingReport(standing, width: size.columns)
    let matches = matches
    let selection = selection(in: matches)
    var screen = Screen(size: size, header: [report.progressBar])
    var selectedRow = 0
    for (index, entry) in matches.enumerated() {
      if index == 0 || matches[index - 1].exercise.module != entry.exercise.module,
        let module = course.module(of: entry.exercise)
      {
        screen.body += (index == 0 ? [] : [""]) + [report.heading(of: module)]
      }
      if index == selection { selectedRow = screen.body.count }
      screen.body.append(report.row(entry, isMarked: index == selection))
    }
    if matches.isEmpty { screen.body = ["No exercise matches."] }
    if isTyping || !search.isEmpty { screen.panel = [Line("/", .accent) + Line(search + (isTyping ? "▏" : ""))] }
    screen.keys =
      isTyping
      ? [("enter", "open"), ("↑↓", "move"), ("esc", "clear")]
      : [("enter", "open"), ("/", "search"), ("f", "filter: \(filter.rawValue)"), ("↑↓", "move"), ("q", "close")]
    screen.offset = selectedRow - screen.bodyRows / 2
    return screen
  }

  mutating func press(_ key: Key, size: Terminal.Size) -> PageRequest? {
    let matches = matches
    let selection = selection(in: matches)
    func id(_ distance: Int) -> String {
      matches.isEmpty ? selectedID : matches[min(max(0, selection + distance), matches.count - 1)].exercise.id
    }
    switch key {
    case .enter: return matches.isEmpty ? nil : .open(matches[selection].exercise)
    case .character(let letter) where isTyping: search.append(letter)
    case .backspace where isTyping: isTyping = search.popLast() != nil
    case .escape where isTyping: (search, isTyping) = ("", false)
    case .character("/"): isTyping = true
    case .character("f"): filter = filter.next
    case .down, .character("j"): selectedID = id(1)
    case .up, .character("k"): selectedID = id(-1)
    case .pageDown, .character(" "): selectedID = id(max(1, size.rows - 8))
    case .pageUp, .character("b"): selectedID = id(-max(1, size.rows - 8))
    case .end, .character("G"): selectedID = id(matches.count)
    case .home, .character("g"): selectedID = id(-matches.count)
    default: return key.closesPage ? .close : nil
    }
    return nil
  }
}
