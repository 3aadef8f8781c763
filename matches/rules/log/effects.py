"""Every effect that an event can hold."""

from typing import TypeAlias

from matches.rules.log import field, flow, teams

Effect: TypeAlias = (
    flow.Started
    | flow.HalfBegan
    | flow.Prepared
    | flow.KickedOff
    | flow.MarkersMoved
    | flow.DriveEnded
    | flow.FullTime
    | flow.ShootOutWon
    | flow.Suspended
    | flow.Resumed
    | flow.Finished
    | flow.AftermathDone
    | flow.Confirmed
    | flow.Disputed
    | teams.Gate
    | teams.Scored
    | teams.CasualtiesCaused
    | teams.RerollsChanged
    | teams.FansChanged
    | teams.Paid
    | teams.Used
    | teams.CardsOwed
    | teams.DeadToRaise
    | teams.LinedUp
    | teams.Deed
    | teams.Placed
    | teams.Hit
    | teams.Injured
    | teams.Healed
    | teams.Left
    | teams.SkillGained
    | teams.Transformed
    | field.WeatherChanged
    | field.PitchChanged
    | field.TrackSettled
    | field.Noted
    | field.PlayBegan
    | field.BallChanged
    | field.GiftPromised
    | field.RefereeAttacked
    | field.RefereeArrived
)
