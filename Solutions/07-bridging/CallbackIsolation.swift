// A `@Sendable` closure does not inherit the main actor, so the compiler checks it as code that may run anywhere.

import Dispatch
import StandIns

/// The app passes a background `DispatchQueue`, and the checks pass a stand-in for one.
nonisolated protocol RenderQueue {
  func async(execute work: DispatchWorkItem)
}

final class PreviewPane {
  private(set) var preview: Picture?
  private var pending: DispatchWorkItem?
  private let queue: any RenderQueue

  init(queue: any RenderQueue) {
    self.queue = queue
  }

  func render(_ picture: Picture) {
    pending?.cancel()
    let work = DispatchWorkItem { @Sendable in
      let scaled = PictureDecoder.scale(picture, toWidth: 400)
      // Only the result goes to the main actor. The queue's thread cannot await, so a task makes the hop.
      Task { @MainActor in self.preview = scaled }
    }
    pending = work
    queue.async(execute: work)
  }
}
