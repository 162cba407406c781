import StandIns

@concurrent func thumbnail(of data: String) async -> Picture {
  let picture = PictureDecoder.decode(data)
  return PictureDecoder.scale(picture, toWidth: 100)
}
