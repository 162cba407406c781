/// The work that runs beside watch mode's loop, at most one job in each role.
///
/// A task group cannot cancel just one child, which is what a new save needs. So these tasks are unstructured, and
/// `finish` gives back what a group would promise: none of them outlives the loop.
struct Jobs {
  enum Role: Sendable, CaseIterable {
    case keys, signals, build, clock, file, otherFiles, verdict, survey, page, editor
  }

  struct Message: Sendable {
    let role: Role
    fileprivate let ticket: Int
    let event: Event
  }

  typealias Send = @Sendable (Event) -> Void

  let messages: AsyncStream<Message>
  private let queue: AsyncStream<Message>.Continuation
  private var tasks: [Role: Task<Void, Never>] = [:]
  private var tickets: [Role: Int] = [:]

  init() {
    (messages, queue) = AsyncStream.makeStream()
  }

  /// Cancels the role's last job at once, and starts this one without waiting for it.
  mutating func start(_ role: Role, _ work: @escaping @Sendable (Send) async throws -> Void) {
    cancel(role)
    tasks[role] = Task { [queue, ticket = tickets[role, default: 0], previous = tasks[role]] in
      let send: Send = { queue.yield(Message(role: role, ticket: ticket, event: $0)) }
      do { try await work(send) } catch { send(.failed(error)) }
      await previous?.value
    }
  }

  mutating func cancel(_ role: Role) {
    tasks[role]?.cancel()
    tickets[role, default: 0] += 1
  }

  /// False for whatever a cancelled job sent, even before it was cancelled.
  func isCurrent(_ message: Message) -> Bool { tickets[message.role] == message.ticket }

  mutating func finish() async {
    for role in Role.allCases { cancel(role) }
    for task in tasks.values { await task.value }
  }
}
