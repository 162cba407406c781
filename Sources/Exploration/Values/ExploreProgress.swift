/// How far the exploring of a program's tests has got.
public struct ExploreProgress: Sendable, Equatable {
  /// The names of the tests that are running.
  public var running: [String]
  public var done: Int
  public var total: Int
  /// Those of every test so far.
  public var schedules: Int

  public init(running: [String], done: Int, total: Int, schedules: Int) {
    self.running = running
    self.done = done
    self.total = total
    self.schedules = schedules
  }
}
