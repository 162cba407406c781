// A photo editor renders previews on a background queue, using work items so that it can cancel a stale one.
// It has worked for years. After the move to Swift 6 it builds with no warning, and crashes on the first preview.
// Goal: scale the picture on the queue, and show it on the main actor.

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
    // TODO: Make this closure fit to run on the queue.
    let work = DispatchWorkItem {
      let scaled = PictureDecoder.scale(picture, toWidth: 400)
      self.preview = scaled
    }
    pending = work
    queue.async(execute: work)
  }
}
