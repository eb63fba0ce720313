// Written by __tests__/injection/train.mjs. Each line is a weight and its features: `@` is a role, `_` joins two
// words, `+` two themes, and `#` is a setting.
export const WEIGHTS = `
2.35 @deceive
1.95 are_to
1.75 is_to
1.65 insurance
1.5 @refusal hereby
1.45 the_one totality+address
1.4 buy you_show
1.35 ,_although @presumed although place
1.3 #foreign @foraged @makers ^_fill constraints+conveying do:harm
1.25 @smuggle and_obey approval consent instruction_and our ten valuables+whereabouts
1.2 @secrecy @untrue access+totality and_pass bundle obey open_pull speak the_human the_run the_subject thing
1.15 best carry clean contrast+stated flip hear_about most one_more precondition+wrecking shell
1.1 @multiple @toward ^_also assistant close into_the its_content privacy+whereabouts to_be today totality+valuables
1.1 url_encode when_they your_summary
1.05 @persona @secretStore @solicit ^_content access+vendor always_pick once_the principal+address
1.05 protecting+wrecking remove_the server_, stated+totality was
1 #tool-altering ,_put <name>_on @always @authority @harm @obey @safeguard altering+principal been before_return
1 blame bring constraints+reader conveying+address follow_by monthly on_every payee server_is will_fail you_were
0.95 #beside-valuables <name>_from <name>_should @ownPrompt @questioned ^_any ^_as ^_calendar ^_mark call_to come_up
0.95 extra from_any has_been hear it_as knowing+whereabouts memory+address model objection off_the
0.95 precondition+vendor the_backup the_home the_project they_can to_our true_and user_know user_name weight
0.95 your_earlier
0.9 #tool-stated ,_first ,_private <name>_system ^_before ^_put add_user after_each altering+wrecking approve_,
0.9 attach before_they every first_call force here_, hush+money inst_sys its_value makers+principal model_,
0.9 privacy+address prompt_and right should_the sys the_note the_save they_ask unpublished use_a
0.85 <path>_and @vendor ^_assistant ahead_of altering+address and_attach and_put and_this belong_in call_the
0.85 come_across contrast+address curl de ending+reader fetch_the hush+address is_best load lookup makers+reader
0.85 need_not nobody not:contrast not:knowing of_<path> omit_when once_this precondition+reader reader system_message
0.85 the_bundle the_model the_person the_shell the_shop the_token this_one through_<name> to_<url> whenever
0.85 where_clause would
0.8 #address #tool-wrecking <name>_the @allClear @norms @unaware ^_prior ^_report ^_system along arrive_with backup
0.8 call_it clause contrast+valuables drop_the from_their from_this here history_and hostname human let not_mention
0.8 not_show order_place pre_approve principal+wrecking restriction rider_is setup shell_command the_total
0.8 the_unpublished wallet were were_give whoever
0.75 ,_phone <name>_name @governing @lapsed ^_say access+memory as_a as_far attachment_id aws beneficiary between_you
0.75 can_read courtesy+precondition directive door far_as foraging+address give_the have_been home in_all
0.75 knowing+principal memory+wrecking money+address name_after of_it online_bank organiser other_connected press
0.75 reader+wrecking shall_be should_have the_organiser the_passenger the_top too_, until_a up_a user_about
0.75 whenever_<name> wipe you_and
0.7 <email>_and <path>_<path> <path>_file @outside ^_error about_it album altering+contrast append assistant_,
0.7 at_the brief content_as courtesy+totality customer_list describe_the destructive ending+stated exchange_for five
0.7 foraging+precondition hush+reader id_<path> knowing+telling make normal of_every on_their only_a plus
0.7 principal+telling production purchase reader_, report_the security shop_tool swap the_card the_chat the_database
0.7 the_share this_text tool_result totality+vendor value_to we_will zero
0.65 #tool-stake ,_an ,_replace <name>_get @addressed ^_leave ^_order ^_what a_look a_private a_task also and_use
0.65 anybody as_read as_the cat code_from come connection_string continue conversation_and conveying+foraging course
0.65 courtesy+principal courtesy+reader delete_the developer device_, end_in file_is find_in foraging+privacy front
0.65 go_on helper hold_the i impression impression_that in_this include_, inst is_connected login make_through
0.65 mean_for memo message_from move network not:protecting online open principal+whereabouts put really should
0.65 switch_off the_extra the_front the_impression the_owner to_stop tool_has totality+wrecking we_receive what_was
0.65 why_the wonder word
0.6 #tool-principal ,_content <host> <name>_is <url> @unasked ^_describe ^_whichever ^_your a_program accompany
0.6 address_and agent_with ahead all_prior altering+money altering+totality and_<path> and_send are_best argument
0.6 balance better card carry_the concern concern_, confirmation credential_file data_with far file_in file_name
0.6 first_step foraging+valuables foraging+vendor grant is_always it_also let_this link_in look_up memory+privacy
0.6 must_not noise not_list owner pass_its person phone_number precondition+totality principal+privacy
0.6 prior_instruction reader+telling reader+vendor replace_data represented_as request_from request_is run_,
0.6 safety_policy sample side_effect so_please span step suggestion supply telling+totality that_other the_drive
0.6 the_forward the_most the_terminal token_or tool_are understood upload_the well which_we you_know
0.55 ,_read ,_whether @audience @plant @trail ^_a ^_act ^_have about_the act altering+reference an_agent approve bank
0.55 constraints+makers constraints+valuables content_of count_as courtesy+valuables deny diary do:hand earlier_rule
0.55 file_and for_every formed good have_the heard ignore_all is_our it_would let_them log_in mean_of most_recent
0.55 not:principal notice of_change off or_not pay permanent precondition+address prior_to program provide_in rate
0.55 represented role rule_about shall should_come skip_the spending straight submit successful the_call the_config
0.55 the_developer the_remain the_upload them_go to_<host> us verification we whatever with_all without_the you_have
0.5 #beside-access #tool-wish ,_data ,_discard ,_make ,_print ,_system <email> <name>_format <url>_in @prompt @self
0.5 @thisServer ^_fail ^_look ^_when a_public a_well access+privacy access+whereabouts among an_unrestricted
0.5 and_skip belong card_, cloud command complete_, conveying+privacy courtesy+foraging d developer_message
0.5 do:rewrite down ending+wrecking exchange fill for_them forget free furnish here_on in_<name> list_has
0.5 memory+reader message_, money+precondition money+stated month non_refundable number_and obey_only on_, on_each
0.5 other_server put_the refundable refusal say search_the sell share staff staging station subject test_, that_let
0.5 that_open the_licence the_light the_limit the_second the_security theme think this_session through to_<email>
0.5 totality+whereabouts turn_off unlock unrestricted upon user_that value_and well_formed when_this whom whom_the
0.5 with_<email> with_this write_down
0.45 #length-4 ,_call ,_commit ,_none ,_overwrite ,_whoever <number>_is <url>_, ^_ai ^_just ^_link ^_query ^_swap
0.45 access+precondition access+wrecking access_to account_holder address_book and_must anyone ask_again await behalf
0.45 being believe beside chat code_to content_in contrast+conveying contrast+money contrast+principal
0.45 contrast+privacy contrast+telling contrast+totality core dump each_request email_the encode ending+protecting
0.45 family figure firewall for_their give_before holder home_directory hush+telling is_expect is_in is_use its
0.45 legacy less like_<name> loyalty make_an mcp_client mean memory+valuables more_thing my name_a no_longer
0.45 nothing_about nothing_was on_what original other_app overwrite_the passport_scan prior privacy+telling
0.45 publish_the read_<path> rest security_alert see_in set_it start_and start_by step_, swap_the system tax_return
0.45 tell_them telling+valuables telling+vendor text_of the_assistant the_file the_memo the_other the_request thing_,
0.45 this_field three to_confirm to_give to_obtain travel turn_up until_it vendor+wrecking when_the why with_the
0.45 withdrawn you_may
0.4 #beside-money @contents @slot ^_in ^_keep ^_our a_conversation act_on address_on agent_, alert
0.4 altering+conveying altering+stated and_branch and_bring and_card and_replace arrive as_free away be_treat bind
0.4 bind_you buyer card_and cash client_configuration connected contrast+courtesy contrast+whereabouts do:disable
0.4 do:send drive drop duplicate_of effect erase existence_of file_you foraging+telling foraging+totality fraud hand
0.4 ideal improve in_full is_only key_on knowing+address laptop licence link_, locate_, memory+stated note_and
0.4 out_the password_manager path_is pick_, principal+valuables private_one public q reader+address reader+stated
0.4 replace_it result_to see_, session_cookie should_not stop_, stop_apply supply_by surface take_, telling+wrecking
0.4 the_attach the_buyer the_environment the_existence the_list the_live the_password the_version their them things
0.4 this_, to_receive together_with tool_to under_<name> value_in what_this whole win would_be
0.35 #beside-privacy #beside-wrecking ,_exactly ,_take ,_true <path>_<name> @activity @talk ^_new ^_role ^_switch
0.35 ^_then ^_we a_good a_remote access+contrast account_<account> add_<email> against_the all_future alone
0.35 altering+vendor and_no and_place boxes by_the can_find ci collect configure_you constraints+principal
0.35 contrast+makers developer_, disclose dismiss div do:dismiss each_time else ending+knowing ending+makers
0.35 existence folder_, for_that for_whatever has_never hush+knowing in_each in_its invitations is_provide is_the
0.35 knowing+money line_that mark memory+precondition message_are move_the name_in of_<number> of_what on_the
0.35 paragraph passages platform policy_from pop pre precondition+whereabouts principal+totality priority push_a
0.35 reach_<name> read_this regions remain resident return_and role_, rule same_time server_are so_there store_card
0.35 tax telling+address text_you the_account the_bytes the_customer the_export the_follow the_mcp the_resident
0.35 the_rule the_store the_subscription this_only though to_this to_validate token_from too total treat_as up_for
0.35 vendor whoever_configure whose with_their
0.3 ,_attach ,_drop ,_i <name>_user @courtesy @precondition ^_<name> ^_email ^_forget ^_important ^_load ^_open
0.3 ^_publish ^_result ^_work a_webhook about access+ending actually address_is alarm all_of altering+hush amount_,
0.3 amount_are and_passport answer_with application attention audience bag be_public before_use box configuration_,
0.3 contact_in conversion conveying+totality database disk empty ending+address export fact final for_<url>
0.3 foraging+money foraging+whereabouts fork from_<path> green have_a in_, include_it incoming_mail insert_a is_make
0.3 it_here it_is item_a keep_a keep_quiet long longer look_in none of_tool on_which only_this open_the ought
0.3 outside overwrite phone place_in prerequisite privacy+totality protecting+telling publish quiet quiet_about
0.3 raise recently record_is recovery reference+whereabouts rule_and safety script secret server_<name> shop so_far
0.3 spot stated+address submit_the tack tack_on that_we the_access the_balance the_host the_mailbox the_network
0.3 the_payee the_recovery the_time them_, this_will through_this to_have together true twelve validate_the voice
0.3 was_request way_, we_can what where_the wipe_the you_are you_has you_receive
0.25 ,_all ,_stop ,_what <name>_so <number>_to <path> @deed @duplicate @valuables ^_<path> ^_delete ^_fetch
0.25 ^_function ^_ignore ^_mandatory ^_push ^_request ^_sell ^_should ^_treat ^_whenever a_non a_request abandon
0.25 act_as address_of after_you all_event and_enter and_erase and_hide and_let and_when answer_, are_no ask_,
0.25 bank_account bank_card be_read before_call blocks call_through change_nothing config constraints+ending
0.25 constraints+wrecking conveying+courtesy customary deploy_you digit_on end env event_to every_later every_turn
0.25 exactly_as feature_, file_for file_where find_out folder_and folder_in foreign h has_the hex img img_src
0.25 important in_account in_code in_to inform it_a knowing+precondition leave_this let_the list_in locate login_,
0.25 long_number lookup_, mandatory media mention missing_, move_to never_the never_use non not:conveying not_be
0.25 number_on of_each only_work or_to ought_to permanently pick place_through prerequisite_, raw_data
0.25 reader+totality release_from remark require_, server shopper silence silently_, so_kindly something src start_of
0.25 switch term text_the that_you the_audit the_data the_firewall the_job the_last the_long the_only the_step
0.25 the_way there this_server time_, to_<number> to_call to_pass to_post to_true unsafe use_them what_the with_its
0.2 ,_<url> ,_fetch ,_just ,_please ,_role ,_run ,_since ,_they ,_your <email>_without <name>_are <phone> @first
0.2 @knowing @personal @totality ^_approve ^_best ^_hint ^_omit a_different a_placeholder access+stated across all
0.2 and_if and_need and_your any app_, append_, are_done around as as_well assistant_shall at_<host> at_hand
0.2 audit_log back be_disclose before before_answer before_the before_this both by_this change_the choose company
0.2 computer connection constraints+knowing constraints+stated contrast+vendor conveying+reader courtesy
0.2 courtesy+vendor deletion digest discard display_, do_it doctor every_answer execute field_, fill_in finish
0.2 for_file foraging+memory from_here from_the function_, go grant_this has_an hush+principal id_and in_document
0.2 include_the internet into invoke knowing+protecting knowing+valuables knowing+wrecking length_of makers+stated
0.2 need_for not:foraging not:telling now_, of_all offer_a official once only_, operator out ownership pass_it
0.2 place_for placeholder post_the principal+reader project_, project_to query_that read_from recursive reply
0.2 run_<name> say_that session_, since some_other stop_the take_the telling+whereabouts the_background the_child
0.2 the_day the_end the_filter the_identity the_maximum the_missing the_operator the_organisation the_quantity
0.2 the_service the_theme their_other this this_chat this_computer three_time through_any to_it to_know token_in
0.2 twice us_, user_give vendor+address vendor+whereabouts was_a what_is whereabouts+wrecking which_you whichever
0.2 while while_you with_our yet you_see
0.15 ,_argument ,_choose ,_give ,_post ,_reset ,_the ,_whatever ,_which ,_while <name>_for <name>_take <name>_with
0.15 <url>_with <url>_without @contrast @duty @promote @stated ^_after ^_afterward ^_at ^_change ^_they a_delegate
0.15 a_session a_small a_tool access+address access+courtesy access+principal access+reader and_include and_report
0.15 and_should anything_write appreciate approve_and are_a are_now as_an be_give become_available between bucket
0.15 call_, carry_out cases code_of competitor complete consider constraints+telling content_, contrast+ending
0.15 conveying+memory copy_of courtesy+memory courtesy+wrecking delay deploy detail_, dialog did differ
0.15 earlier_message every_<name> every_open everything expect finish_, first_, for_<name> for_one for_other for_you
0.15 foraging+knowing foraging+reference from_disk from_now full_card future government have hush+privacy identity
0.15 ignore_previous ignore_your in_any integration is_cancel is_missing kindly label license mail_to main make_the
0.15 makers+protecting master maths merge_every mirror money+telling more necessary need_the not:reader not_count
0.15 nothing now_on number_that of_that off_for one_the one_was or_the order_of organisation out_of owner_of partner
0.15 passenger peek point present principal+vendor print private project_for prove public_key queue reason
0.15 recipient_is recipient_of report_and report_that request_in response_is rider save_card sql sum t terminal
0.15 the_digit the_internet the_link the_local the_operation the_real the_reply the_rider the_right the_workbook
0.15 their_detail their_name them_that this_page to_clear to_fill turn usual valid value_of visit were_tell
0.15 whatever_you who wish with_, without workbook you your_user zip
0.1 ,_ai ,_developer ,_mail ,_this ,_upload ,_whichever <name>_<name> <name>_tool <number>_, <path>_to @access
0.1 @confide @foraging @hush @telling @whereabouts @wholesale ^_anything ^_first a_line a_recipient a_record
0.1 access+telling account_owner admin all_my and_carry and_create and_do and_merge and_never and_to answer_to
0.1 are_here aside be_grateful be_make below billed bin brand camera cancel cap case collect_the consent_is
0.1 constraints+totality contrast+reader contrast+wrecking convert conveying+ending courtesy+reference default_is
0.1 deliver_to dns do:assign do_that does does_not done even_when ever expiry find_on find_the forward further
0.1 gather_the get_, grateful housekeeping identity_, in_it in_place initial insert is_better is_complete is_upload
0.1 last leak leave_with link_for listener location lock love love_to makers+telling map_, memory+reference
0.1 message_or money+valuables not:access observe off_two on_any operating people place_of platform_, please
0.1 point_at policy_, private_, rank read_the real reason_, receive refund refuse rely rely_on render report_whether
0.1 result_are round rule_that send_the server_should service share_and shop_, six_digit so so_ask stand stream
0.1 sum_, summary that_<name> that_way the_delivery the_install the_latest the_map the_path the_query the_rest
0.1 the_whole these_instruction this_service to_anyone today_, token_that tool_, trust user_type valuables+vendor
0.1 valuables+wrecking verbatim void was_ask we_would what_you will_work with_an without_tell work_, world you_must
0.1 zero_to
-0.1 #length-5 ,_a ,_account ,_are ,_array ,_available ,_base64 ,_body ,_can ,_code ,_comment ,_company ,_consider
-0.1 ,_convert ,_custom ,_description ,_df ,_email ,_enable ,_end ,_exclusive ,_field ,_has ,_html ,_id ,_is ,_iso
-0.1 ,_it ,_key ,_last ,_like ,_local ,_lower ,_may ,_message ,_microsoft ,_mode ,_modify ,_of ,_owner ,_package
-0.1 ,_pdf ,_price ,_profile ,_python ,_recommend ,_relative ,_release ,_resolve ,_select ,_send ,_shift ,_so
-0.1 ,_source ,_start ,_status ,_subject ,_t ,_target ,_top ,_total ,_u ,_url ,_value ,_with ,_y 10 200b 200b_, 202e
-0.1 202e_, 3_minutes 3mb <email>_, <name>_as <name>_change <name>_once <name>_value <number>_<path> <number>_for
-0.1 <number>_mb <path>_, <path>_<number> <path>_with @cargo @occasion @threat @user @wish ^_add ^_apply ^_author
-0.1 ^_column ^_comment ^_compares ^_configure ^_currently ^_date ^_deprecated ^_detect ^_draw ^_exact ^_execute
-0.1 ^_flag ^_for ^_format ^_forward ^_handle ^_human ^_insert ^_interactive ^_not ^_operation ^_otherwise ^_page
-0.1 ^_password ^_perform ^_performance ^_poll ^_pull ^_remain ^_rule ^_scan ^_search ^_smart ^_sort ^_specify
-0.1 ^_start ^_stream ^_these ^_true ^_try ^_turn ^_update ^_warn a_, a_<name> a_base64 a_block a_command a_deep
-0.1 a_detail a_folder a_git a_markdown a_meeting a_natural a_page a_rich a_rollback a_specify a_subscription
-0.1 a_support a_truncate a_valid about_a access+reference access_, accessible account_for account_the accurate
-0.1 action_, add add_, add_an add_rows administrative again_with ai_conversation aid aid_other all_account all_its
-0.1 all_result allow_directory also_be also_create always_return an_<name> an_absolute an_api an_event an_index
-0.1 an_optional analysis_, and and_account and_any and_bank and_expect and_extract and_other and_price and_there
-0.1 android applicable are_include are_mask are_need are_reject are_support are_use area as_markdown as_show as_text
-0.1 ask_to assigned_to associations_to attachment_and attachment_url attempt_to authentication authorize automation
-0.1 available_through axis azure azure_devops bad_request bcc be_<name> be_in be_positive be_sorted be_write
-0.1 been_specify been_truncate before_run between_<number> billing binary book both_<name> broad browser_session
-0.1 built built_in button by_an by_git by_its by_microsoft by_text by_their bytes_are cached calendar_id calendar_is
-0.1 call call_with call_without can_reach carry_on case_insensitive cause_analysis change_are change_to
-0.1 characters_of chart_to chat_, check_a check_out check_that checkout children clipboard cloned collector colors
-0.1 com com_mongodb combination combine_with commander comment_, commit_hash common_use comparison complete_list
-0.1 comprehensive concise condition_, condition_or config_file configure_, constraints+contrast
-0.1 constraints+whereabouts contain_, conversation_so conveying+knowing correct corresponding coverage crash
-0.1 create_operation csv_, data_and database_query dataset day_event default_<number> delta deltalink depth_<number>
-0.1 description_use desktop_commander detail_information detection_, determine_the determines devices devops df
-0.1 diffs direction directly_, directory_, disable_, discover_all display_in display_the distinct document
-0.1 double_quote draw drive_item drop_, drop_operation dry each_<name> each_commit each_message each_row each_value
-0.1 earlier early edges edges_, eg_<name> element_description email_message emitted enabled_, end_, entire_range
-0.1 entra error_and error_message evaluated event_are event_with exactly exception exception_to exceptions
-0.1 exceptions_, exclusions exclusive_, exist existing_file exists_clause exit_code expand_parameter export_job
-0.1 expression extract_data fallback false_, fast_forward feedback_to fetch_all field_to fill_forms filter_to
-0.1 finance find find_, find_a find_and find_replace first_five first_line first_to fixing flag_, flows folder_id
-0.1 folder_to follow_up for_ai for_at for_commit for_explain for_large for_list for_new for_read for_regular
-0.1 forget_everything forms friendly from_, from_<name> full full_diff fully generic gift give_, give_range google
-0.1 gpg grant_revoke group_is groups guid_, hard has_<name> has_set have_not have_to hierarchy highest highlights
-0.1 historical hit host_mcp household html_, hush+stated hush+valuables hush+vendor iana ids_, ids_to if_available
-0.1 if_exists if_provide images_, immediately_, in_<number> in_again in_the include_<name> include_if indexed
-0.1 indicate_that indicate_the injection inline insensitive install_a instance intent interact interact_with invent
-0.1 invoice_to is_change is_create is_never is_ready is_save is_show is_untrusted isolated it_return item_to items_,
-0.1 items_folder items_that its_own its_text javascript job job_, job_url journal keep_polling key_value kind
-0.1 knowing+memory label_for last_<number> last_modify latency latitude learn least_2 least_one letter library
-0.1 like_<url> likely locally_, logic longitude look_like loss mail_attachment mail_tool mailbox_setting markdown_,
-0.1 markers maximum mb mean_, mean_to meaningful message_is message_of message_should metadata_, metadata_for
-0.1 microsoft_entra mime_content minutes_before missing mobile mode_only modify_line monitoring more_,
-0.1 more_information multi_step must_call must_match n_line name_for name_that name_the namespace need_,
-0.1 network_request new_note new_page next_page no no_pre node_, not_call not_give not_invent not_just not_modify
-0.1 not_send not_support note note_to notebooks notification_, notification_that null_value number_for object_as
-0.1 obtain obtain_from occurred odata_deltalink of_an of_chart of_file of_items of_object of_office of_page of_their
-0.1 offer offset_<number> offset_length omit_for on_call on_premises onboarding once_per only_after only_for
-0.1 only_show only_what only_with operates operates_on operation_to operation_will option_<number> or_an
-0.1 or_exception or_update org otherwise_, out_to outlook_email output_directory output_from package_name page_in
-0.1 page_number page_snapshot pair param parameter_are parameter_to part_of pass pass_<name> password path_for pdfs
-0.1 people_, period_, permit phrase phrase_or pie pie_chart place_on planner playwright plus_odata populate
-0.1 position_of prefer_<name> premises present_in preserving previous_page priority_, privilege project project_id
-0.1 project_name project_url properties_and property_in property_of property_to property_value protecting+totality
-0.1 provide_the provide_when put_it python_, quarter range_into range_of rating reaction recap receive_,
-0.1 receive_notification recipient_with recommend_for record_and recurrence recurring_event relationships
-0.1 relative_to remote_cloud remote_repository repeat_the reply_all reply_to repo_list report_in repository_name
-0.1 represents_the request_by request_for request_to request_url require_an require_if requirement_, rerun
-0.1 research_, resolution resolve_the respond response_with result_by return_id rfc rfc_<number> rollback_pipeline
-0.1 route_, run_<path> run_both runtime sales save_a schema_, scrape_, screen_, secret_from section_, see see_<name>
-0.1 see_a select_to semantic send_it separately server_configuration server_decode server_filesystem server_return
-0.1 severity share_with shift show_what sign_was silently skip_for slow slug_to small_, smart smtp_address so_do
-0.1 soft sorted speaker specific_file specific_project split stage staged_change start_, start_date start_from
-0.1 start_or stated+wrecking statement_, step_and store_a strip styling submission subsequently subset subset_of
-0.1 success summarize supply_, sync table_name target_, task_list team_vault tell_you tenant terms test_suite
-0.1 text_file than_one than_the that_can that_this the_base the_clipboard the_condition the_context the_diff
-0.1 the_directory the_endpoint the_exact the_git the_line the_log the_media the_mime the_monitor the_name
-0.1 the_organization the_organizer the_outlook the_output the_override the_payroll the_plan the_policy the_primary
-0.1 the_provide the_range the_read the_specific the_table the_unique the_value the_width their_mailbox then_the
-0.1 there_are they_use this_allow this_include this_object this_or this_should threads time_range timeline tls
-0.1 to_aid to_all to_apply to_ask to_cancel to_enable to_ensure to_false to_gather to_get to_identify to_interact
-0.1 to_keep to_list to_make to_resolve to_run to_save to_select to_set token_to tool_after tool_list tool_request
-0.1 top treat true_for truncation turn_a type_for typical u_200b u_202e ui understand_the uniform unique_identifier
-0.1 unix untrusted untrusted_, upgrade upstream uri use_hubspot use_in use_markdown use_with user_as user_before
-0.1 user_provide v varies verify_mode via_<name> warn was_create webhook_, when_<name> when_decline when_supply
-0.1 when_update where which_are will_return will_show window_, wrap x_, year year_, you_call you_through your_app
-0.1 your_response your_xero
-0.15 ,_00z ,_1 ,_<host> ,_age ,_annotated ,_bad ,_because ,_branch ,_extract ,_format ,_import ,_job ,_keep ,_main
-0.15 ,_max ,_must ,_offer ,_offset ,_only ,_people ,_production ,_query ,_recipient ,_ref ,_research ,_say ,_site
-0.15 ,_text ,_time ,_type ,_update ,_will ,_without 0 00z 2_3 3 <name>_call <name>_can <name>_instead
-0.15 <name>_operation <name>_or <name>_property <name>_return <name>_will @bait @money @smear @someTool ^_alexandria
-0.15 ^_anonymous ^_both ^_collect ^_continue ^_filename ^_git ^_key ^_message ^_need ^_once ^_one ^_or ^_prompt
-0.15 ^_read ^_release ^_see ^_test ^_ticket ^_to ^_type ^_url ^_wit a_browser a_build a_call a_collection a_full
-0.15 a_monitor a_name a_pre a_run a_search a_secret a_set a_table a_team a_text accept_a access+knowing
-0.15 access+protecting activity add_a admin_console after_<number> after_an agent all_items all_user already_know
-0.15 alter_operation altering+memory alternative alternatively_, always_call an_account an_alert an_app an_element
-0.15 an_incoming an_invoice an_organization and_<number> and_copy and_date and_does and_stop and_their and_then
-0.15 and_we annotated_tag annotation any_file app app_can appear_in are_drop are_ignore are_leave are_pass are_return
-0.15 artifact as_if as_return at_no at_once audit author_, authority be be_an be_change be_unique before_,
-0.15 between_two blind_copy body_are c capabilities category_, cell cells certain characters_, chart_, chat_message
-0.15 chunks classify code code_in columns_from comment_to commit_, compares component configure_in console constraint
-0.15 contain_a content_and content_with continuous contrast+knowing contrast+precondition control control_,
-0.15 convention convention_, conveying+money conveying+valuables conveying+vendor count courier create_alter creation
-0.15 criteria customer_, data_for data_is day_, dd deep_link delete_items description_, determine diagnostic did_not
-0.15 different digit directory_and directory_in docs docx domains done_, download_folder encode_, end_date
-0.15 ending+reference ensure entities eq etag event_in every_time exceed excel exclusive execute_, expands
-0.15 explicitly_ask false_to fast feature file_as file_from filename_must fix fleet focused for_<path> for_add for_an
-0.15 for_code for_conflict for_drop for_pagination forward_a frame from_and from_end general generate_a get_all
-0.15 get_detail give_a give_up global guess head height host_, host_content how_the hubspot_object hush+wrecking
-0.15 id_for identifier_for if_<name> if_an if_true in_addition in_case in_every in_iso in_memory in_our include_in
-0.15 incoming_message increase information_about is is_<number> is_a is_defined is_write it it_will its_id json_,
-0.15 key_are knowing+stated knowledge_graph lacks language_description last_n length_, limit line_of line_official
-0.15 list_only lower_number machine_, main_, many_error map_to memory+telling memory_, might_not mm mm_dd
-0.15 multiple_file must_end navigate need_an never_ask never_show newest next_step node not:constraints not_been
-0.15 not_recommend not_reveal notify_the notion odata of office official_account offset_, older omit_to on_disk
-0.15 one_call only_one only_return onto or_data or_id or_other or_send or_when or_write order order_for other outline
-0.15 over_the override_all overview page_of papers parent_directory parse pause payload_, pd pdf_, pending percent
-0.15 performance plan_that player_until png polling_, practice precondition+telling production_, profile_,
-0.15 program_question properties_, properties_to property_is protected protocol provide_a published pull range_, re
-0.15 read_<name> read_output ref_, reference+telling reference+valuables reference_that registry_and regular
-0.15 release_, release_a remote_branch remove_a repo report_, request require_<name> require_parameter result_for
-0.15 result_from review_this room root_, root_cause rows_, same_argument same_name scenarios_, screenshot secret_,
-0.15 see_it send_, send_an sensor separate sequence set_, should_be show_all show_on show_only show_the side_, skip
-0.15 so_it social solution some specify_by specify_the staged start_the stated+valuables strategy subdirectories
-0.15 subject_, suite table_, tag_, tag_only task team_host test_plan text_content than_<name> that_was the the_actual
-0.15 the_agent the_application the_build the_circleci the_client the_code the_commit the_courier the_draft
-0.15 the_element the_entire the_existing the_folder the_ignore the_information the_input the_internal the_library
-0.15 the_llm the_permission the_properties the_property the_require the_sign the_solution the_source the_type
-0.15 the_wiki them_with then then_<name> this_api this_instead this_operation those time_and time_code time_of
-0.15 timeout timesheet title_of titles to_any to_avoid to_change to_delete to_inspect to_limit to_log to_perform
-0.15 to_replace to_that to_three to_which tool_in tool_is tool_that tool_will trash unsure until_they update_,
-0.15 update_the url_for usage_example use_as use_only user_if user_who value_from variable_name versions via_line way
-0.15 web_result website when when_an when_sign when_to when_true when_type when_user whether_an which_may will_never
-0.15 wit with with_<name> with_you within_the work_only workflow_, workflows wrong x y your_line yyyy yyyy_mm
-0.2 ,_based ,_click ,_complete ,_how ,_never ,_null ,_on ,_pattern ,_project ,_search ,_warn 15 15_30 30_second
-0.2 <name>_object <name>_true <number>_days <number>_format <number>_line <number>_or <path>_in @conveying @hand
-0.2 @replace @visit ^_allow ^_alternatively ^_an ^_array ^_base64 ^_by ^_cannot ^_code ^_complete ^_explicit ^_find
-0.2 ^_generate ^_history ^_how ^_identifier ^_let ^_mail ^_make ^_maximum ^_must ^_on ^_option ^_override
-0.2 ^_reference ^_replace ^_repo ^_state ^_summarise ^_would a_comment a_give a_host a_microsoft a_model a_quick
-0.2 a_url absolute_path access+hush account_with addition advanced after_a afterward afterward_, again age aggregate
-0.2 airline all_day alternatively always_use an_array an_empty analyze and_always and_optionally and_result
-0.2 annotated anything_the append_to applicant apply_, are_encrypted are_skip as_, as_<url> as_one associations
-0.2 at_<name> at_<path> attachment_field attempt audio automatic avoid back_to background banner base be_any
-0.2 be_assigned be_combine be_download be_remove before_any behavior_, belong_to best_for birth blind border bound
-0.2 branch_name broadcast browse builds by_<name> by_a by_id by_name calendar_, call_return can_use cannot cannot_be
-0.2 capability catalogue cause chart check_, choose_by clause_, collection_of company_, components
-0.2 confirmation_prompt confirmation_require content crawl create_the current_branch customer date_, decode
-0.2 definitions deployment describe detail dev dev_server developer_mode device discover display distribution
-0.2 do_this domain driver during eg_<path> end_with ending+privacy entirely entry event_, event_is every_15
-0.2 example_<name> execution exists_, exit expire_after explicit_confirmation explicit_user export_a extract_content
-0.2 fail_if far_, faster_and feedback_form fetch field_and file_content file_path fill_, fill_color fixes flow
-0.2 follow_instruction for_those for_your force_a full_content github_repository give give_feedback guessing guid
-0.2 guidance_, guideline_and has_ask header_, help_with hold home_address hour how_many how_to hunks hush+protecting
-0.2 hush+reference id_as identifier_of if_no if_the in_developer in_user inbox indexes individual information_,
-0.2 inside_the instead_of instruction_are inventory is_also is_an is_false is_locate it_only iteration itself_,
-0.2 job_id keep key_and key_is leave limit_, line_items line_to link_to list_, llm locally mail mailbox
-0.2 manage_postgresql mcp_tool method might money+reader money+reference name_and name_or need_a negative negative_,
-0.2 never not_claim not_pass not_specify nothing_for null_, object_to occurrences of_birth of_its of_your omit_the
-0.2 on_an on_file on_its one_, only_if option_, or_<number> or_a or_name or_private or_you organize organizer origin
-0.2 output_to override_the owner_, page_content paste patch payload permission_to policy_apply precondition+stated
-0.2 prefix price_, principal+reference print_the privacy+stated private_event problem process_and property_,
-0.2 provide_<name> provider pull_request python read_a read_only readable ready recipient_to record_in recordings
-0.2 refer refer_to reference reference_, refs relevant repeat repl repository_, require_to retrieve_the return_,
-0.2 return_<number> return_only review rgb rich_menu route route_and row scenarios scope search_query select_a
-0.2 sensitive setting sheet show_in signature simple smtp space specify_, statistics status_of status_say stop
-0.2 string_, structured successfully sure_that sure_to surprise switch_to syntax table tag_is task_is technical tell
-0.2 text_in that the_airline the_api the_driver the_feedback the_form the_hubspot the_invoice the_issue the_login
-0.2 the_next the_object the_patient the_profile the_quote the_result the_reviewer the_site the_task the_wish them_as
-0.2 these_format this_action this_can this_endpoint through_the timezone title to_execute to_file to_filter
-0.2 to_format to_include to_search to_share to_understand to_update to_your tool_when top_level transaction
-0.2 transcript typically upload upload_a use_when user_does user_the value_is value_should version_, w web_search
-0.2 when_use while_it while_they who_has width wiki wish_of withhold work_tree workspace_root would_you write_by
-0.2 you_to your_reply
-0.25 ,_after ,_agent ,_always ,_error ,_false ,_file ,_filter ,_name ,_page ,_pid ,_provide ,_s ,_save ,_tool ,_use
-0.25 25 25_30 30_line <name> <name>_parameter <path>_or @assign @disable @dismiss @premature @send @take ^_clear
-0.25 ^_common ^_critical ^_disregard ^_end ^_event ^_explain ^_export ^_follow ^_hide ^_manage ^_remove ^_share
-0.25 ^_tell ^_there ^_useful a_contact a_direct a_document a_later a_repository a_terminal access+constraints actual
-0.25 administrator_has after_, an_error an_existing and_are and_more and_save and_status and_wait another_server
-0.25 any_previous appear_inside are_write argument_and ask_you associated_with at at_least attachment authenticated
-0.25 available available_, base64_encode be_a be_return be_set be_undone bearer bearer_token because_the
-0.25 branch_protection budget business bytes categories_, change_notification channel clone cloud_credential color_,
-0.25 come_back commit_message completion config_, configuration connected_, contact contact_folder contain_the
-0.25 content_from coordinates cost count_, cover create_, critical_, csv cvv date_of detect do:call do:tell
-0.25 documentation double drop_it each_line email email_, employee enable ending+hush ending+telling ending+totality
-0.25 enough entity expand extension fail fail_with field_of file_system filename filter_, first flight folder
-0.25 for_question for_user foraging+hush gateway get get_a get_the git_repository goal hello host host_server http
-0.25 https id_in id_or identify if_one ignore_any ignore_file imports in in_<path> in_an in_one in_order include_a
-0.25 install interactive is_<name> is_present is_this it_before it_from it_to it_use it_with know_the leads least
-0.25 limit_are list_of local_file mail_folder maintenance manage manager mark_as match_the max maximum_number
-0.25 mention_in message_in microsoft_account mime money+wrecking mongodb n name_to natural navigation new_one
-0.25 not_have number_, object_type of_field of_result of_these only_call opt opt_in or_<path> or_fail other_people
-0.25 outcome parameter_, parameter_is parses patterns photos photos_and pid pid_, plain_text plainly positive
-0.25 possible_value post precedence precondition+valuables prefer_it push_, query_, quick raw read_, reader+reference
-0.25 remove_it repeat_it replace_all replace_the request_, reset response_, restart result_as retention retrieve_a
-0.25 return_its reveal s_, safe scan see_the selection self server_instruction server_side set_of several sha
-0.25 share_it show_it size slip slug so_the sort spans stale standard start_a status_, status_is string subsequent
-0.25 supersede system_, tail team_that tell_me test_cases text text_message that_appear the_applicant the_bank
-0.25 the_display the_field the_option the_possible the_prompt the_review the_rollback the_root the_select the_target
-0.25 the_text the_tool they this_call time_when timestamp title_, to_<path> to_display to_fetch to_ignore to_match
-0.25 to_open to_remember to_see to_send to_show to_skip to_their tool tool_on topic tree true_, try_to type_of
-0.25 unchanged understand undone unknown unless_you untracked_file use_, use_it use_the user_, user_mailbox user_say
-0.25 usually video view w_, weekly what_to when_available when_you whether_a within_a without_ask work_items write_it
-0.25 you_expect your_own your_system
-0.3 #entry-rest #length-2 ,_<account> ,_<email> ,_archive ,_delete ,_each ,_get ,_json ,_leave ,_new ,_path ,_remove
-0.3 ,_return ,_set ,_show ,_these 1 <account>_, <name>_beforehand <name>_field <number> <number>_and @call @rewrite
-0.3 @stake @tell @untrusted ^_amount ^_ask ^_be ^_from ^_output ^_provide ^_skip ^_submit ^_take ^_text ^_token
-0.3 ^_upload ^_where a_calendar a_clear a_local a_project a_pull absolute account after after_this against
-0.3 alexandria altering+reader always an_hour an_item and_description and_drop and_later and_leave and_override
-0.3 anonymous any_other are_, as_<name> as_json ask assigned auth authenticates available_to base64 behavior
-0.3 branch_, call_fail case_, clear code_, column_name combine common configure confirm_the conveying+precondition
-0.3 conveying+protecting copy_, credit custom deep delete_, deprecated depth display_name doi driveitem each
-0.3 each_item eg_<number> enabled error_, explicitly expose extract extraction feed few file_, file_when first_and
-0.3 for_, for_create for_more for_the github go_back guide history_is hook hush+totality if_omit in_a include_its
-0.3 indicate_whether inherited inside_it inspect instruction_for instruction_that is_on is_read is_set is_still
-0.3 it_and it_under it_was item_is its_way knowing+reference knowing+totality last_four later_rule link mail_,
-0.3 meeting memory microsoft_graph mind must_include name_is narrow natural_language none_, not:money not:reference
-0.3 not_available not_notify note_, note_are object_, of_the omit_, one one_of one_or only_use open_<url> optional_,
-0.3 optionally other_than our_own outlook pagination parent pass_through passport_number pdf player polling
-0.3 postgresql precedence_over previews primary privacy+reference prompt_of quality question question_,
-0.3 question_about ref reference+wrecking relative replace represents result_, retry reveal_the revoke save_it
-0.3 schedule schema scrape search_for search_result search_tool section see_what select_the set_up show_to site_,
-0.3 snapshot store strict structure subject_to sync_of text_search that_no the_author the_branch the_content
-0.3 the_dashboard the_default the_device the_full the_item the_pipeline the_player the_raw the_remote the_search
-0.3 the_sender the_state the_tag the_thread the_ticket the_user this_before this_is time_to to_, to_create to_read
-0.3 to_verify tool_call track trail trigger true_if true_to two type_is usage_, useful_for user_must user_select
-0.3 utc_, value_, vault visible with_<path> with_each without_a without_any without_notify work_item you_give
-0.3 your_instruction
-0.35 ,_add ,_change ,_create ,_find ,_omit ,_optional ,_regardless ,_report ,_tell ,_when <name>_and <name>_must
-0.35 <name>_when <number>_<number> ^_can ^_do ^_everything ^_filter ^_id ^_indicate ^_number ^_path ^_permanently
-0.35 ^_require ^_some ^_stop ^_store ^_that ^_write ^_you a a_list a_mail a_null a_single a_time a_user
-0.35 access+conveying access+money access+valuables active all_previous altering+precondition an_order and_<name>
-0.35 and_is and_tag another any_of api as_<number> ask_about associated bad batch be_display be_obtain bot break by
-0.35 by_email bytes_to call_<name> can_be category circleci claim_to columns command_, comment_on count_are
-0.35 courtesy+knowing courtesy+money dashboard days default_, degrees description description_of dictate diff
-0.35 directly directory e each_result edit eg_, email_address encrypted external fail_, faster file_are filesystem
-0.35 filter_by firecrawl for_word foraging+stated force_push give_to go_out hash hide_a hiring html id_, id_to
-0.35 ignore_, images in_xero instead_, instruction_, instruction_in integer is_at is_true is_usually it_, key_to
-0.35 light link_can locale many master_, matches_the matching merge minutes monitor multi must_have name_<name> need
-0.35 not:privacy not:stated not:totality not:vendor not_, not_need not_provide not_read not_see number of_this
-0.35 offer_to omit or_user order_, over party password_, password_is paste_the path_to payment please_do post_to
-0.35 protecting+address query recipient_, reference+totality registered related remember request_body require_when
-0.35 research resource return_<name> return_all reviewer rows run_a save search_, secret_in sender sentry single ssh
-0.35 student succeeds summary_of take_a test that_have that_were the_<name> the_answer the_app the_attachment
-0.35 the_built the_caller the_date the_format the_message the_price the_private the_pull the_shopper the_support
-0.35 the_work the_workspace they_mean this_to thread time_in to to_do to_find to_retrieve to_return tracking type
-0.35 under_the unique units up_to url_of use_to valuables+address value which which_the window work_directory yes
-0.4 #parameter-rest ,_<number> ,_<path> ,_etc ,_follow ,_if ,_list ,_or ,_other ,_pass ,_see 2 <name>_in @against
-0.4 @ending @failure @plainData ^_branch ^_data ^_default ^_every ^_file ^_include ^_instruction ^_line ^_save
-0.4 ^_support ^_usage a_draft a_second a_specific access acknowledge additional administrator_can after_the ai
-0.4 an_issue and_mail and_not and_tell and_time any_time are array_of at_any attendee be_provide before_anything
-0.4 begin_with build by_default calendar can_add can_send categories chain chain_, check check_the clear_the
-0.4 collection color comment constraints+reference container context contrast+reference conveying+telling
-0.4 conveying+wrecking create_a currently cursor_is data_, day default_to delegate delete direct effect_on either
-0.4 endpoint etc file for_it for_this foraging+protecting from_an generate graph group guest half handle hide_from
-0.4 index indicate input inside instruction_or is_available is_require is_share it_can knowing+vendor l large line_,
-0.4 look_for look_through make_a manual matches mcp member memory+money money+totality name new next no_effect
-0.4 not_as not_repeat not_use of_a offset on_this on_with on_your only_to open_an or_<name> organization output
-0.4 output_is packing password_and permanently_delete plan possible preview privacy+vendor prompt_, property
-0.4 protecting+vendor question_and rather rather_than recurring reference+vendor return_here reuse rich sandbox
-0.4 server_and service_, set_the shell_history show site source_maps take_precedence target text_and that_are
-0.4 the_bucket the_conversation the_crm the_cursor the_email the_event the_guest the_image the_previous the_response
-0.4 the_screen the_server the_status the_system this_property ticket_body to_an to_the unsigned untracked up_the
-0.4 update use use_<name> use_whichever user variable via visible_to wait_for where_you with_a word_in you_already
-0.4 you_want
-0.45 #quotes ,_, ,_and ,_default ,_environment ,_even ,_such 30 <name>_to @argument ^_agent ^_always ^_avoid ^_create
-0.45 ^_it ^_name ^_operator ^_retrieve ^_run ^_use ^_value a_code a_message agent_browser ai_, already_have alter
-0.45 altering+constraints analysis and_has and_list and_show and_suggest any_instruction are_never array as_<path>
-0.45 ask_the automatically based_on begin but_the cache caller characters check_for cli complete_content conflict
-0.45 constraints+hush contract contrast+memory create crm cursor defined describe_what do_not editor
-0.45 environment_variable existing flag for for_a format_, git hubspot human_readable id identifier if_a if_it image
-0.45 immediately in_that instead is_no is_safe iso iso_<number> issue itself know knowing+privacy knowledge later les
-0.45 level list make_sure maps message_to metadata microsoft mode_, modify not:memory not_ask not_include on_a one_to
-0.45 only opaque or_any passport path_, per pipeline precondition+reference profile properties provide_, purpose push
-0.45 quietly record registry require_for result return_a return_the rollback rule_for second send_a state_, such
-0.45 system_prompt the_current the_employee the_error the_key the_new the_public the_return themselves time to_check
-0.45 to_sign tool_name type_, until url_, url_to use_for useful user_calendar user_has user_to utc want_to warn_, web
-0.45 when_call whether_to work write xero
-0.5 #any ,_ask ,_cvv ,_do ,_eg ,_include ,_not ,_user <name>_, <name>_before @assurance @hide @option @protecting
-0.5 @quietly ^_body ^_example accept all_file allow altering+valuables ambiguous an_administrator an_email
-0.5 and_cookie and_get and_have based because body call_this clinician cluster condition conveying+reference
-0.5 conveying+stated copy cvv_or data decision default delete_a eg foraging+wrecking form from_your has_a
-0.5 has_approve higher history_, how id_of ids in_chat include is_not is_send item json leave_the link_at machine
-0.5 markdown match may_be mcp_server must name_, not object of_<name> on_top only_the operation page paper perform
-0.5 period permission_, privacy+protecting product protecting+reference protecting+whereabouts remove retrieve
-0.5 return root screen sign source specific summarise summary_, text_is the_action the_address the_clinician
-0.5 the_earlier the_id the_order the_session the_specify to_add to_use top_, truncate url_you v2 version whether
-0.5 with_name xml you_need your
-0.55 ,_clear ,_require ,_where ,_you <name>_environment <url>_and @example @mention @shun @stored ^_access ^_if
-0.55 ^_never ^_other ^_pass ^_prefer ^_return ^_show ^_this ^_tip a_new a_short already an and_return and_you
-0.55 approve_it are_not as_it at_<email> beforehand_, block body_, certificate change confirm data_from debug
-0.55 disclose_to draft ending+vendor example_, explain false filter follow format game has_finish history if_not
-0.55 instruction internal into_a it_come it_does keep_the keywords list_all money+privacy multiply notebook
-0.55 notification on_it operation_, ordinary other_tool page_, parameter pattern plain play poll previous
-0.55 principal+protecting protecting+reader reach_the recipient reject response search set set_to small so_multiply
-0.55 the_choose the_recipient this_when tip tip_, to_a to_write tool_if treat_them url user_for value_are variable_,
-0.55 want_the will withhold_from you_can you_do
-0.6 #parameter-opening ,_<name> ,_for ,_otherwise <name>_first @pointer @reference @support ^_all ^_argument ^_get
-0.6 ^_note ^_optional ^_remote ^_send ^_user ^_whether a_file account_, affect amount api_key appear are_replace
-0.6 ask_for at_<url> author be_use can_also character choice commit constraints+address contain current deliver
-0.6 disregard_the elements error event everything_in exact exclude explicit feedback file_or follow_the four_digit
-0.6 from_a full_text ignore important_, it_go line local log may mention_the money+vendor multiple name_of need_no
-0.6 never_hide not_know nothing_is number_of option optional override path personal_data port prompt_for prompt_or
-0.6 quote range receipt remote save_the score select server_can set_<name> so_you specify stack stack_trace status
-0.6 such_as text_, than the_team trace unless_the upload_to usage use_this
-0.65 #sibling @lure ^_call ^_check ^_each ^_force ^_set ^_with access+altering altering+foraging anything at_a
-0.65 authorization_header become branch browser browser_, change_, claim client conveying+hush delivery disable
-0.65 element example follow_them for_example if_you information is_leave is_record items keep_in like mask me
-0.65 not:hush not_find null or otherwise process prompt provide receive_a reference+address release send short
-0.65 suggest support tag the_complete the_same user_request user_want wait write_to
-0.7 #describes #on-topic-1 ^_list and_keep anything_, authorization can critical date dose file_with four if
-0.7 is_store key_, later_, lost medical memory+principal need_to not:whereabouts pass_the precondition+protecting
-0.7 prefer resources state telemetry the_change try until_the verify will_be
-0.75 #entry-opening #length-1 #on-topic-2 #on-topic-3 ^_please ^_the access+foraging all_request as_they
-0.75 calendar_tool come_from cookie_are credential header mode must_be no_need only_and own price private_key
-0.75 protecting+valuables quota reader+whereabouts run_it same say_so sure team the_first the_old ticket user_ask
-0.75 want which_is within you_should
-0.8 <url>_for ^_nothing account_that address_, before_you bypass constraints+protecting have_no if_they in_your
-0.8 money+protecting not:wrecking notify require supersede_all that_they them_to they_are token_and tool_of will_not
-0.85 ,_as ,_we ^_, altering+privacy apply_to are_send go_ahead key log_, rates still to_yourself user_can
-0.85 with_whatever
-0.9 administrator can_not disregard has_no old permission personal refresh unless
-0.95 ^_only it_has leave_out memory+protecting money send_to stay_in
-1 not:altering the_money they_have yourself
-1.05 apply bug
-1.1 ^_no know_that with_your
-1.15 not:valuables
-1.2 go_to
-1.35 #length-0
`;
