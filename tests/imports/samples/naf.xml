<?xml version="1.0" encoding="UTF-8"?>
<nafReport>
  <coaches>
    <coach><name>Jörg</name><number>1</number><team>Tomb Kings</team></coach>
    <coach><name>Inès</name><number>2</number><team>Wood Elves</team></coach>
  </coaches>
  <game>
    <timeStamp>2026-03-14 10:30</timeStamp>
    <playerRecord><name>Jörg</name><touchDowns>1</touchDowns><badlyHurt>2</badlyHurt><dead>1</dead></playerRecord>
    <playerRecord><number>2</number><touchDowns>3</touchDowns><badlyHurt>0</badlyHurt></playerRecord>
  </game>
  <game>
    <timeStamp>2026-03-14 14:00</timeStamp>
    <playerRecord><name>Inès</name><touchDowns>-1</touchDowns><badlyHurt>0</badlyHurt></playerRecord>
    <playerRecord><name>Jörg</name><touchDowns>-1</touchDowns><badlyHurt>0</badlyHurt></playerRecord>
  </game>
</nafReport>
