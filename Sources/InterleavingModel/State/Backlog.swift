/// A first-in, first-out list that keeps its storage. An `ArraySlice` allocates afresh each time it has been emptied.
struct Backlog<Element>: RandomAccessCollection {
  private var elements: [Element] = []
  private(set) var startIndex: Int = 0

  var endIndex: Int { elements.count }

  subscript(index: Int) -> Element { elements[index] }

  mutating func append(_ element: Element) { elements.append(element) }

  mutating func popFirst() -> Element? {
    guard let first else { return nil }
    remove(at: startIndex)
    return first
  }

  mutating func remove(at index: Int) {
    if index == startIndex { startIndex += 1 } else { elements.remove(at: index) }
    guard startIndex >= count else { return }
    elements.removeFirst(startIndex)
    startIndex = 0
  }
}
