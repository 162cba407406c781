import Dispatch
import Interleaving
import StandIns
import Testing

/// Keeps its work until a check tells it to run, and then runs it away from the main actor.
private nonisolated final class HeldQueue: RenderQueue, Sendable {
  /// A work item may be performed and cancelled from any thread, but is not marked Sendable.
  private struct Job: @unchecked Sendable { let work: DispatchWorkItem }

  private let jobs = Shared<[Job]>([])

  func async(execute work: DispatchWorkItem) {
    let job = Job(work: work)
    jobs.change { $0.append(job) }
  }

  func start() {
    let jobs = jobs.value
    Simulation.callBack("render queue") {
      for job in jobs where !job.work.isCancelled { job.work.perform() }
    }
  }

  /// Runs its items in turn, and returns false if one did its scaling somewhere else.
  @concurrent func runAll() async -> Bool {
    while let job = jobs.change({ $0.isEmpty ? nil : $0.removeFirst() }) {
      guard !job.work.isCancelled else { continue }
      if ContinuousClock().measure(job.work.perform) < .milliseconds(1), !job.work.isCancelled { return false }
    }
    return true
  }

  var isEmpty: Bool { jobs.value.isEmpty }
  var wantedCount: Int { jobs.value.count { !$0.work.isCancelled } }
}

private func renderPreviews(of names: String...) async -> (preview: Picture?, rendered: Int) {
  let queue = HeldQueue()
  let pane = PreviewPane(queue: queue)
  for name in names { pane.render(Picture(name: name, width: 4000)) }
  let rendered = queue.wantedCount
  queue.start()
  await quiesce()
  return (pane.preview, rendered)
}

@Test("the preview appears", .slowMachine)
func showsThePreview() async {
  let preview = await renderPreviews(of: "harbour").preview
  #expect(preview == Picture(name: "harbour", width: 400), "The scaled picture has to get back to the pane.")
}

@Test("the scaling stays off the main actor", .slowMachine)
func scalesOffTheMainActor() async {
  _ = await renderPreviews(of: "harbour")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Scaling takes 100 ms, and belongs on the queue.")
}

@Test("a stale preview is still cancelled", .slowMachine)
func skipsAStalePreview() async {
  let (preview, itemsRendered) = await renderPreviews(of: "harbour", "meadow")
  #expect(itemsRendered == 1, "The queue should be left with one work item that is not cancelled: the newest.")
  #expect(preview?.name == "meadow", "The user has moved on to the second picture.")
}

@Test("only the newest item is left to run, whenever the older ones finish", .slowMachine)
func survivesAnyRenders() async {
  await Scenario.check(size: 6) { scenario in
    let queue = HeldQueue()
    let pane = PreviewPane(queue: queue)
    var latest = ""
    scenario.event("the user picks the", .keys("harbour", "meadow"), atMost: 3) { name in
      latest = name
      pane.render(Picture(name: name, width: 4000))
    }
    scenario.event("the queue runs its items", when: { !queue.isEmpty }) {
      let didScale = await queue.runAll()
      #expect(didScale, "The work item returned before the picture was scaled, so cancelling it saves nothing.")
    }
    scenario.invariant {
      #expect(queue.wantedCount <= 1, "Each render cancels the item before it.")
      #expect(!queue.isEmpty || pane.preview?.name == latest, "The newest picture is the preview.")
    }
  }
}
