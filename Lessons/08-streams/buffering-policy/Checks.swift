import Interleaving
import StandIns
import Testing

/// Reads the stream with a consumer that is busy with the value 1 while the values from 2 to `last` come.
private func readSlowly(_ stream: AsyncStream<Int>, upTo last: Int, from send: (Int) -> Void) async -> [Int] {
  let (handled, busy) = (Shared<[Int]>([]), Gate())
  let consumer = WatchedCall {
    for await number in stream {
      handled.change { $0.append(number) }
      if number == 1 { await busy.wait() }
    }
  }
  defer { consumer.cancel() }
  await quiesce()
  send(1)
  await quiesce()
  for number in 2...last { send(number) }
  busy.open()
  await quiesce()
  return handled.value
}

@Test("a busy consumer moves on to the newest frame", .slowMachine)
func skipsStaleFrames() async {
  let feed = CameraFeed()
  let framesHandled = await readSlowly(feed.frames, upTo: 6, from: feed.didOutputFrame)
  #expect(
    framesHandled == [1, 6], "Frames 2 to 6 came while frame 1 was being handled. Only the newest is of any use.")
}

@Test("a consumer that keeps up gets every frame", .slowMachine)
func keepsUp() async {
  let feed = CameraFeed()
  let outline = WatchedCall { await feed.frames.reduce(into: []) { $0.append($1) } }
  for number in 1...3 {
    await quiesce()
    feed.didOutputFrame(number)
  }
  await quiesce()
  feed.stop()
  await quiesce()
  let framesHandled = outline.value ?? []
  #expect(framesHandled == [1, 2, 3], "Frames should be dropped only when the consumer is behind.")
}

@Test("what is waiting when the camera stops is still delivered", .slowMachine)
func deliversAfterStopping() async {
  let feed = CameraFeed()
  for number in [7, 7, 0] {
    feed.didOutputFrame(number)
    feed.didCapturePhoto(number)
  }
  feed.stop()
  let frames = await feed.frames.reduce(into: []) { $0.append($1) }
  let photos = await feed.photos.reduce(into: []) { $0.append($1) }
  #expect(frames == [0], "A consumer that begins late gets the newest frame, and then the end.")
  #expect(photos == [7, 7, 0], "Every photo is delivered, in order, and then the stream ends.")
}

@Test("a burst of photos is saved in full")
func keepsEveryPhoto() async {
  let (feed, saved) = (CameraFeed(), Shared(0))
  for number in 1...BacklogProbe.size { feed.didCapturePhoto(number) }
  let saver = Task {
    for await _ in feed.photos { saved.change { $0 += 1 } }
  }
  let photosLost = await BacklogProbe.shortfall { saved.value }
  saver.cancel()
  #expect(photosLost == 0, "The user took thousands while the saver was busy, and expects to keep them all.")
}
