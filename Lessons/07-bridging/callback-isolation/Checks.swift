import Dispatch
import Interleaving
import StandIns
import Testing

/// Keeps its work until a check tells it to run, and then runs it away from the main actor.
private nonisolated final class HeldQueue: RenderQueue {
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

  var wantedCount: Int { jobs.value.count { !$0.work.isCancelled } }
}

private func renderPreviews(of names: String...) async -> (preview: Picture?, rendered: Int) {
  let queue = HeldQueue()
  let pane = PreviewPane(queue: queue)
  for name in names { pane.render(Picture(name: name, width: 4000)) }
  let rendered = queue.wantedCount
  queue.start()
  await settle()
  return (pane.preview, rendered)
}

@Test("the preview appears", .everySchedule)
func showsThePreview() async {
  let preview = await renderPreviews(of: "harbour").preview
  #expect(preview == Picture(name: "harbour", width: 400), "The scaled picture has to get back to the pane.")
}

@Test("the scaling stays off the main actor", .everySchedule)
func scalesOffTheMainActor() async {
  _ = await renderPreviews(of: "harbour")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Scaling takes 100 ms, and belongs on the queue.")
}

@Test("a stale preview is still cancelled", .everySchedule)
func skipsAStalePreview() async {
  let (preview, itemsRendered) = await renderPreviews(of: "harbour", "meadow")
  #expect(itemsRendered == 1, "The queue should be left with one work item that is not cancelled: the newest.")
  #expect(preview?.name == "meadow", "The user has moved on to the second picture.")
}
